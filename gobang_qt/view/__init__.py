"""Scenes, panels and dialogs. They draw the models and emit intentions, and change nothing."""
