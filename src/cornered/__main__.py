from cornered.cli import run

run()
