// Stands in for Node's types when an inlined package asks for them, so that they do not reach the engine.
