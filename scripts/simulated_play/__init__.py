"""Makes the simulated play that the site ships."""
