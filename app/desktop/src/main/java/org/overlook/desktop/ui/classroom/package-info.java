/**
 * The window's views of a class. Start at {@link ClassScreen}, which {@link InstructorScreen} and
 * {@link StudentScreen} implement. {@link LeadSheet} starts a class, and {@link JoinSheet} joins
 * one.
 */
@API(status = API.Status.INTERNAL)
@NullMarked
package org.overlook.desktop.ui.classroom;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
