/**
 * How every module writes files safely: atomic writes, lock files, and names made from any text.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.terrain.files;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
