"""Hands the public tables to other tools: as files, and as another dbt project's sources."""
