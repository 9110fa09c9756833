/**
 * Readers for grids with no georeferencing header: {@link XyzGrid} for lists of points, and {@link
 * GreyPng} for 16-bit PNG.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.terrain.format.plain;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
