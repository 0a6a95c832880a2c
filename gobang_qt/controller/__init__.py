"""One small class per concern. Each turns the user's intentions into changes of the models."""
