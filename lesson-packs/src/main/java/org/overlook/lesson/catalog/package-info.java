/**
 * The terrain and the lessons that ship with the program: {@link BundledTerrain} and {@link
 * BundledLessons}.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.lesson.catalog;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
