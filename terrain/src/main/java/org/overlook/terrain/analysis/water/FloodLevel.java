package org.overlook.terrain.analysis.water;

import org.overlook.terrain.analysis.CellSet;

/**
 * A flood at one level. Where it reaches the edge or a void, the real flood may be larger.
 *
 * @param voidSquareMetres of the whole terrain, none of which is counted as wet
 */
public record FloodLevel(
    double levelMetres,
    double squareMetres,
    double cubicMetres,
    CellSet cells,
    boolean reachesEdge,
    boolean reachesVoid,
    double voidSquareMetres) {}
