"""Backups: one zip file that holds the key and every table, and fits either kind of database."""
