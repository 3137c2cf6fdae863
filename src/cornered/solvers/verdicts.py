from cornered.proofs.steps import METHODS as METHODS
