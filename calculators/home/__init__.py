"""The home page, whose one box takes anything."""
