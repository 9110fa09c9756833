/**
 * Measures distances ({@link Ruler}), areas ({@link PolygonArea}) and heights along a path ({@link
 * Profile}).
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.terrain.analysis.measure;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
