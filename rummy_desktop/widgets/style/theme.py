"""Colours and the style sheet. The game looks the same under a light or dark system theme."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QFontMetricsF, QPalette
from PySide6.QtWidgets import QApplication, QWidget

# NIGHT, PANEL, EDGE, TEXT, MUTED and GOLD
_USUAL = "#12261f", "#1a382d", "#47695a", "#f3ecd9", "#a9c0b2", "#e6bf6a"
_STARK = "#000000", "#101010", "#d0d0d0", "#ffffff", "#ffffff", "#ffe14d"

high_contrast = False
NIGHT, PANEL, EDGE, TEXT, MUTED, GOLD = _USUAL
INK, CORAL, MINT, SKY, PLUM = "#20180a", "#ff9d8a", "#8fe0a8", "#7fd4f5", "#6d2a7a"

TEXT_PX, PANEL_WIDTH = 13, 256  # at scale 1
USUAL_SYSTEM_PX = 12  # 9 points
LEAST_LATIN_PX, LEAST_PX = 7, 8  # that can be read, in Latin letters and in other scripts
# What every window fits in. With a frame, it is the room on a 1280 × 720 screen at 150%.
SMALLEST = QSize(834, 410)
ROOMY = QSize(1024, 640)  # the window that scale 1 is drawn for
ROOMY_HEIGHT = 560  # times the scale; a lower table has the computer beside the piles
LEAST_SCALE, MOST_CROWDING = 0.9, 1.05


def system_scale() -> float:
    return QFontInfo(QApplication.font()).pixelSize() / USUAL_SYSTEM_PX


def text_scale(window: QSize) -> float:
    """Text grows with the window and with the system's font, as far as the window can hold it.

    It grows in steps, as restyling is slow.
    """

    def fit(size: QSize) -> float:
        return min(window.width() / size.width(), window.height() / size.height())

    wanted: float = max(LEAST_SCALE, fit(ROOMY) ** 0.85) * system_scale()
    return max(LEAST_SCALE, min(round(wanted, 1), int(20 * MOST_CROWDING * fit(SMALLEST)) / 20))


def scale_of(widget: QWidget) -> float:
    return QFontInfo(widget.font()).pixelSize() / TEXT_PX


def system_wants_contrast() -> bool:
    hints = QApplication.styleHints()
    # Qt has reported this since 6.10.
    return hasattr(hints, "accessibility") and (
        hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast
    )


def when_contrast_changes(follow: Callable[[], object]) -> None:
    """`follow` must be a method of a Qt object, so that the connection ends with that."""
    hints = QApplication.styleHints()
    if hasattr(hints, "accessibility"):
        hints.accessibility().contrastPreferenceChanged.connect(follow)


def font(pixels: float, bold: bool = False) -> QFont:
    chosen = QFont(QApplication.font())
    chosen.setPixelSize(max(1, round(pixels)))
    chosen.setBold(bold)
    return chosen


def fitted(text: str, width: float, font: QFont) -> QFont:
    """The font, made smaller until the text is no wider than that."""
    while font.pixelSize() > 5 and QFontMetricsF(font).horizontalAdvance(text) > width:
        font.setPixelSize(font.pixelSize() - 1)
    return font


def legible(text: str, brief: str, width: float, font: QFont) -> tuple[str, QFont]:
    """The text in a font that fits or, if that would be too small to read, its `brief` form."""
    smaller = fitted(text, width, QFont(font))
    if smaller.pixelSize() >= (LEAST_LATIN_PX if text.isascii() else LEAST_PX):
        return text, smaller
    return brief, fitted(brief, width, font)


def text_width(text: str, pixels: float) -> float:
    return QFontMetricsF(font(pixels)).horizontalAdvance(text)


def faded(colour: str, alpha: int) -> QColor:
    result = QColor(colour)
    result.setAlpha(alpha)
    return result


def apply_palette(stark: bool) -> None:
    """Widgets made from now on have high contrast, or the usual colours."""
    global high_contrast, NIGHT, PANEL, EDGE, TEXT, MUTED, GOLD
    high_contrast = stark
    NIGHT, PANEL, EDGE, TEXT, MUTED, GOLD = _STARK if stark else _USUAL
    palette = QPalette(QColor(PANEL), QColor(NIGHT))
    role = QPalette.ColorRole
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), TEXT),
        ((role.Base, role.ToolTipBase), PANEL),
        ((role.AlternateBase,), NIGHT),
        ((role.Highlight, role.Link, role.Accent), GOLD),
        ((role.HighlightedText,), INK),
        ((role.PlaceholderText,), MUTED),
    ):
        for one in roles:
            palette.setColor(one, QColor(colour))
    for one in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, one, QColor("#6c8578"))
    QApplication.setPalette(palette)


def style_sheet(scale: float) -> str:
    def px(size: float) -> str:
        return f"{round(size * scale)}px"

    # Menus and messages have the screen to grow into, however small the window is.
    menu_px = round(max(TEXT_PX * scale, USUAL_SYSTEM_PX * system_scale()))
    usual = f"""
    QWidget {{ font-size: {px(TEXT_PX)}; }}
    QMenu, QToolTip, QMessageBox QWidget {{ font-size: {menu_px}px; }}
    QMenuBar {{ background: {NIGHT}; border: none; }}
    QMenuBar::item {{ padding: {px(4)} {px(10)}; background: transparent; }}
    QMenuBar::item:selected {{ background: #47695a; }}
    QMenu {{ background: {NIGHT}; border: 1px solid {EDGE}; padding: {px(4)}; }}
    QMenu::item {{ padding: {px(5)} {px(18)} {px(5)} {px(10)}; border-radius: {px(4)}; }}
    QMenu::item:selected {{ background: #47695a; }}
    QMenu::separator {{ height: 1px; background: {EDGE}; margin: {px(4)} {px(6)}; }}
    QMenu::indicator {{ width: {px(10)}; height: {px(10)}; left: {px(6)};
        border: 1px solid {MUTED}; border-radius: {px(2)}; }}
    QMenu::indicator:exclusive {{ border-radius: {px(5.5)}; }}
    QMenu::indicator:checked {{ background: {GOLD}; border-color: {GOLD}; }}
    QCheckBox::indicator {{ width: {px(12)}; height: {px(12)}; border: 1px solid {MUTED};
        border-radius: {px(2)}; }}
    QCheckBox::indicator:checked {{ background: {GOLD}; border-color: {GOLD}; }}
    QRadioButton {{ background: {PANEL}; border: 1px solid {EDGE}; border-radius: {px(7)};
        padding: {px(5)} {px(10)}; spacing: 0; outline: none; }}
    QRadioButton::indicator {{ width: 0; height: 0; border: none; }}
    QRadioButton:hover {{ border-color: {GOLD}; }}
    QRadioButton:checked {{ background: {GOLD}; color: {INK}; }}
    QRadioButton:focus {{ border-color: white; }}
    QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
    QFileDialog QToolButton {{ background: {MUTED}; border-radius: {px(4)}; }}
    QPushButton {{
        color: {TEXT}; border: 1px solid {EDGE}; border-radius: {px(7)}; outline: none;
        background: qlineargradient(x1:0, y1:0, x2:0, y2:1, stop:0 #24483a, stop:1 #142c23);
        padding: {px(7)} {px(11)};
    }}
    QPushButton:hover {{ border-color: {GOLD}; }}
    QPushButton:pressed {{ background: {NIGHT}; }}
    QPushButton[kind="main"] {{
        color: {INK}; font-weight: bold; border-color: #8a6a22;
        background: qlineargradient(x1:0, y1:0, x2:0, y2:1, stop:0 #f7dc94, stop:1 #d6a440);
    }}
    QPushButton[kind="main"]:hover {{ background: #f9e2a4; }}
    QPushButton[kind="win"] {{
        color: {INK}; font-weight: bold; border-color: white;
        background: qlineargradient(x1:0, y1:0, x2:0, y2:1, stop:0 #c4f5d2, stop:1 #5fce86);
    }}
    QPushButton[kind="risk"] {{
        border-color: #a5524d;
        background: qlineargradient(x1:0, y1:0, x2:0, y2:1, stop:0 #7d2a2c, stop:1 #561a1e);
    }}
    QPushButton[kind="corner"] {{ color: {GOLD}; font-weight: bold; padding: {px(1)} {px(10)};
        margin: 1px {px(2)}; }}
    QPushButton[kind="waiting"] {{ color: {INK}; background: {GOLD}; font-weight: bold;
        padding: {px(1)} {px(10)}; margin: 1px {px(2)}; }}
    QPushButton[kind="result"] {{ color: {SKY}; background: transparent; padding: {px(2)} 0; }}
    QPushButton[kind="result"]:disabled {{ background: transparent; border-color: transparent; }}
    QPushButton[kind="small"] {{ padding: {px(3)} {px(4)}; font-size: {px(12)}; }}
    QPushButton[kind="line"] {{ background: transparent; border-color: transparent;
        text-align: left; padding: {px(4)} {px(6)}; }}
    QPushButton[kind="line"]:hover {{ border-color: {GOLD}; }}
    QPushButton[kind="next"] {{ color: {GOLD}; font-weight: bold; text-align: left;
        padding: {px(4)} {px(6)}; }}
    QPushButton:focus[ringed="true"], QMessageBox QPushButton:focus {{
        border-color: white; text-decoration: underline; }}
    QPushButton:disabled {{
        color: #739484; background: rgba(8, 30, 22, 110); border-color: rgba(71, 105, 90, 120);
    }}
    QFrame#card {{ background: {PANEL}; border: 1px solid #2c4f41; border-radius: {px(9)}; }}
    QFrame#sheet {{ background: #0e211a; border: 1px solid {GOLD};
        border-radius: {px(14)}; }}
    QLabel#title {{ color: {GOLD}; font-size: {px(22)}; font-weight: bold; }}
    QLabel#loss {{ color: {CORAL}; font-size: {px(22)}; font-weight: bold; }}
    QLabel#big_win {{ color: {GOLD}; font-size: {px(30)}; font-weight: bold; }}
    QLabel#big_loss {{ color: {CORAL}; font-size: {px(30)}; font-weight: bold; }}
    QLabel#name {{ font-size: {px(15)}; font-weight: bold; }}
    QFrame#winner {{ background: #3a3a1e; border: 2px solid {GOLD}; border-radius: {px(9)}; }}
    QFrame#player {{ background: #0e211a; border: 1px solid {GOLD}; border-radius: {px(9)}; }}
    QFrame#question {{ background: #0e211a; border: 2px solid {GOLD}; border-radius: {px(10)}; }}
    QLabel#heading {{ color: {GOLD}; font-weight: bold; }}
    QLabel#figure {{ font-size: {px(24)}; font-weight: bold; }}
    QLabel#muted {{ color: {MUTED}; font-size: {px(12)}; }}
    QLabel#facts {{ font-size: {px(12)}; }}
    QLabel#met {{ color: {MINT}; font-weight: bold; }}
    QLabel#subtitle {{ color: {GOLD}; font-size: {px(17)}; font-weight: bold; }}
    QLabel#teaching, QLabel#praise, QLabel#nudge {{ font-size: {px(14)}; }}
    QLabel#praise {{ color: {MINT}; }}
    QLabel#nudge {{ color: {CORAL}; }}
    QLabel#missed {{ color: {CORAL}; font-weight: bold; }}
    QLabel#note {{ color: {INK}; background: #fbeab9; border-radius: {px(8)};
        padding: {px(4)} {px(12)}; }}
    QLabel#notice {{ color: white; background: #8c2f2a; padding: {px(4)} {px(12)}; }}
    QListView#plain, QScrollArea, QScrollArea > QWidget > QWidget {{
        background: transparent; border: none; }}
    QListView#plain:focus {{ border: 1px solid {EDGE}; }}
    QLineEdit {{ background: {PANEL}; border: 1px solid {EDGE}; border-radius: {px(5)};
        padding: {px(4)}; }}
    QLineEdit:focus {{ border-color: {GOLD}; }}
    QTabWidget::pane {{ border: none; border-top: 1px solid {EDGE}; }}
    QTabBar::tab {{ color: {MUTED}; background: transparent; padding: {px(5)} {px(12)};
        border-bottom: {px(2)} solid transparent; }}
    QTabBar::tab:selected {{ color: {GOLD}; border-bottom-color: {GOLD}; }}
    QTabBar::tab:disabled {{ color: {EDGE}; }}
    QTabBar::tab:focus {{ color: white; border-bottom-color: white; }}
    QTableView {{ border: 1px solid #2c4f41; gridline-color: #2c4f41; }}
    QHeaderView::section {{ color: {GOLD}; background: {NIGHT}; border: none; padding: {px(5)}; }}
    QProgressBar {{ border: 1px solid {EDGE}; border-radius: {px(4)}; text-align: center; }}
    QProgressBar::chunk {{ background: #3f8a62; }}
    QScrollBar:vertical {{ background: transparent; width: {px(9)}; margin: 0; }}
    QScrollBar::handle:vertical {{ background: {EDGE}; border-radius: {px(4)};
        min-height: {px(28)}; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
    """
    stark = f"""
    QPushButton, QPushButton[kind="risk"] {{ background: {NIGHT}; border: 2px solid {TEXT}; }}
    QPushButton[kind="main"] {{ background: {GOLD}; color: {NIGHT}; }}
    QPushButton:disabled {{ color: #a0a0a0; background: {NIGHT}; border: 2px dotted #808080; }}
    QFrame#card, QTableView {{ border-color: {EDGE}; }}
    QFrame#sheet, QFrame#question, QFrame#player, QFrame#winner {{ background: {NIGHT}; }}
    """
    return usual + stark if high_contrast else usual
