"""What the .app tells Finder, and the disk image that it is handed out in."""

import platform
import shutil
import subprocess

from product import APP, BUILD, DEAL, ID, NAME, TRANSLATED, VERSION, release_file

DEAL_TYPE = f"{ID}.deal"

INFO = {
    "CFBundleDisplayName": NAME,
    "CFBundleVersion": VERSION,
    # Without these, macOS tells Qt that the player's language is English.
    "CFBundleLocalizations": ["en", *(code.replace("zh_CN", "zh-Hans") for code in TRANSLATED)],
    "LSApplicationCategoryType": "public.app-category.card-games",
    # That of the locked Qt, so that an older macOS says why the game does not open
    "LSMinimumSystemVersion": "14.4",
    "NSHighResolutionCapable": True,
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": DEAL,
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [DEAL_TYPE],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": DEAL_TYPE,
            "UTTypeDescription": DEAL,
            "UTTypeConformsTo": ["public.json"],
            "UTTypeTagSpecification": {"public.filename-extension": ["rummy"]},
        }
    ],
}


def build_image() -> None:
    folder = BUILD / "image"
    shutil.copytree(APP, folder / APP.name, symlinks=True)
    (folder / "Applications").symlink_to("/Applications")
    image = release_file(f"macos-{platform.machine()}.dmg")
    subprocess.run(["hdiutil", "create", "-volname", NAME, "-srcfolder", folder, image], check=True)
