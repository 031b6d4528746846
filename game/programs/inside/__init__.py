"""All that runs in the program's own process. It sends back nothing but plain facts."""
