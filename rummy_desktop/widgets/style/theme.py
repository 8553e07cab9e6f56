"""Colours and the style sheet. The game looks the same under a light or dark system theme."""

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

NIGHT, PANEL, EDGE = "#12261f", "#1a382d", "#47695a"
TEXT, MUTED, INK = "#f3ecd9", "#a9c0b2", "#20180a"
GOLD, CORAL, MINT, SKY, PLUM = "#e6bf6a", "#ff9d8a", "#8fe0a8", "#7fd4f5", "#6d2a7a"


def font(pixels: float, bold: bool = False) -> QFont:
    chosen = QFont(QApplication.font())
    chosen.setPixelSize(max(1, round(pixels)))
    chosen.setBold(bold)
    return chosen


def faded(colour: str, alpha: int) -> QColor:
    result = QColor(colour)
    result.setAlpha(alpha)
    return result


def apply_palette() -> None:
    QApplication.setStyle("Fusion")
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

    return f"""
    QWidget {{ font-size: {px(13)}; }}
    QMenuBar {{ background: {NIGHT}; border: none; }}
    QMenuBar::item {{ padding: {px(4)} {px(10)}; background: transparent; }}
    QMenuBar::item:selected {{ background: {EDGE}; }}
    QMenu {{ background: {NIGHT}; border: 1px solid {EDGE}; padding: {px(4)}; }}
    QMenu::item {{ padding: {px(5)} {px(18)} {px(5)} {px(10)}; border-radius: {px(4)}; }}
    QMenu::item:selected {{ background: {EDGE}; }}
    QMenu::separator {{ height: 1px; background: {EDGE}; margin: {px(4)} {px(6)}; }}
    QMenu::indicator {{ width: {px(10)}; height: {px(10)}; left: {px(6)};
        border: 1px solid {MUTED}; border-radius: {px(2)}; }}
    QMenu::indicator:exclusive {{ border-radius: {px(5.5)}; }}
    QMenu::indicator:checked {{ background: {GOLD}; border-color: {GOLD}; }}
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
    QPushButton:focus {{ border-color: white; text-decoration: underline; }}
    QPushButton:disabled {{
        color: #739484; background: rgba(8, 30, 22, 110); border-color: rgba(71, 105, 90, 120);
    }}
    QFrame#card {{ background: {PANEL}; border: 1px solid #2c4f41; border-radius: {px(9)}; }}
    QFrame#sheet {{ background: #0e211a; border: 1px solid {GOLD};
        border-radius: {px(14)}; }}
    QLabel#title {{ color: {GOLD}; font-size: {px(22)}; font-weight: bold; }}
    QLabel#heading {{ color: {GOLD}; font-weight: bold; }}
    QLabel#figure {{ font-size: {px(24)}; font-weight: bold; }}
    QLabel#muted {{ color: {MUTED}; font-size: {px(12)}; }}
    QLabel#facts {{ font-size: {px(12)}; }}
    QLabel#met {{ color: {MINT}; font-weight: bold; }}
    QLabel#note {{ color: {INK}; background: #fbeab9; border-radius: {px(8)};
        padding: {px(4)} {px(12)}; }}
    QLabel#notice {{ color: white; background: #8c2f2a; padding: {px(4)} {px(12)}; }}
    QListView#plain, QScrollArea, QScrollArea > QWidget > QWidget {{
        background: transparent; border: none; }}
    QListView#plain:focus {{ border: 1px solid {EDGE}; }}
    QTabWidget::pane {{ border: none; border-top: 1px solid {EDGE}; }}
    QTabBar::tab {{ color: {MUTED}; background: transparent; padding: {px(5)} {px(12)};
        border-bottom: {px(2)} solid transparent; }}
    QTabBar::tab:selected {{ color: {GOLD}; border-bottom-color: {GOLD}; }}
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
