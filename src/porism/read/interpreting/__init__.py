"""From trees to a statement: each clause is carried out in a scene, and the scene is then finished."""
