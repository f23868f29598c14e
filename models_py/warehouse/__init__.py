"""Joins the package to dbt and DuckDB: the plugin, the quality gate and the fits."""
