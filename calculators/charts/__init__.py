"""Ranges in chip EV for tables of equal stacks."""
