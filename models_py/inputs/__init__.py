"""From a study's folder to settings and text cells. SQL does all the parsing of those cells."""
