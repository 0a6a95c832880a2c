"""Dialogs. Each is made when needed, in the language of that moment."""
