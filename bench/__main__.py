from bench import editor, play, startup, taps, tournament
from tools.browsers import built_site

site = built_site()
startup.report(site)
taps.report(site)
play.report(site)
editor.report(site)
tournament.report()
