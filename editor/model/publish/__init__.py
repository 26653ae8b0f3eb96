"""Makes, opens and checks a site's zip, and tracks the steps of publishing."""
