"""Reads the YAML files, templates and tables that people write."""
