"""Dialogs. Each is made when needed, in the language of that moment.

Controllers import them where they open them, which keeps their cost out of the launch.
"""
