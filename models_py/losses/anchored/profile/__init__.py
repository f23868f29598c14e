"""When the losses happened: the daily profile that the sources share, and the doubt about it."""
