"""The equity of hands and ranges at a showdown."""
