"""The home page, the menu, and the views that serve any calculator."""
