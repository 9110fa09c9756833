/**
 * Lets students join a class from a browser. Start with {@link BrowserGateway}; {@link
 * PageFeatures} lists what a page is shown.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.web;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
