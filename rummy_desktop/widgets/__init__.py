"""Cards, the table, the side panel, dialogs and the main window. Widgets decide no rule."""
