"""The state of the program, as QObjects that emit signals and know no widget."""
