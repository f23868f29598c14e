"""What every section is made of: queries, rounded numbers, tables and charts."""
