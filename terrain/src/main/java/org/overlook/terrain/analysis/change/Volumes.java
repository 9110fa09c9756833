package org.overlook.terrain.analysis.change;

/**
 * The volumes of ground that were lost and gained. Both are positive.
 *
 * @param comparedSquareMetres the area with heights both before and after
 * @param voidSquareMetres the rest of the area asked about, which is left out
 */
public record Volumes(
    double lostCubicMetres,
    double gainedCubicMetres,
    double comparedSquareMetres,
    double voidSquareMetres) {}
