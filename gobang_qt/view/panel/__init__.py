"""The side panel: players, messages and moves."""
