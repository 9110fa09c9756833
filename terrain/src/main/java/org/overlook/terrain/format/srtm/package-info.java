/** Readers for the one-degree tiles that SRTM comes in: {@link Hgt} and {@link Dted}. */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.terrain.format.srtm;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
