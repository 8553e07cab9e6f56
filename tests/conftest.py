import os

from hypothesis import HealthCheck, settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=200, suppress_health_check=HealthCheck
)
settings.register_profile("brief", settings.get_profile("seeded"), max_examples=25)
settings.load_profile("seeded")
