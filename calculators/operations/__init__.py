"""What it takes to run the site: headers, logs, the shared cache, backups."""
