from bench import editor, history, play, startup, taps, tournament
from tools.browsers import built_site

site = built_site()
startup.report(site)
taps.report(site)
history.report()
play.report(site)
editor.report(site)
tournament.report()
