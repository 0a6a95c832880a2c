"""Finds plugin AIs and runs them. Their code is only ever loaded in a process of its own (`host`)."""
