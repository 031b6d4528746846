"""What any part may need: files, settings, jobs, language and errors."""
