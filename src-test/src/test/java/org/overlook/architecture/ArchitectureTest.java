package org.overlook.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the poms cannot hold: they already keep the modules apart, and JavaFX out of the core. */
class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages(
              "org.overlook.terrain",
              "org.overlook.network",
              "org.overlook.lesson",
              "org.overlook.vrml",
              "org.overlook.core",
              "org.overlook.lab",
              "org.overlook.web",
              "org.overlook.desktop",
              "org.overlook.launcher");

  @Test
  void packagesFormNoCycle() {
    slices().matching("org.overlook.(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  @ParameterizedTest
  @CsvSource({
    "org.overlook.network.sim.., org.overlook.network.sim.. org.overlook.lab.. org.overlook.desktop.ui.lab.. org.overlook.launcher..",
    "org.geotools.., org.overlook.terrain.format.. org.overlook.terrain.drape..",
    "io.jhdf.., org.overlook.terrain.format.netcdf..",
    "org.apache.sis.., org.overlook.terrain.format.netcdf..",
    "io.netty.., org.overlook.network.transport.. org.overlook.web.transport..",
    "io.nats.., org.overlook.network.nats..",
    "picocli.., org.overlook.launcher.."
  })
  void aLibraryStaysInThePackagesThatNeedIt(String library, String packages) {
    noClasses()
        .that()
        .resideOutsideOfPackages(packages.split(" "))
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(PRODUCT);
  }

  @Test
  void theProtocolReadsNoClockAndOpensNoSocket() {
    noClasses()
        .that()
        .resideInAPackage("org.overlook.network..")
        .and()
        .resideOutsideOfPackages("org.overlook.network.transport..", "org.overlook.network.nats..")
        .should()
        .callMethod(System.class, "nanoTime")
        .orShould()
        .callMethod(System.class, "currentTimeMillis")
        .orShould()
        .dependOnClassesThat()
        .resideInAPackage("java.nio.channels..")
        .check(PRODUCT);
  }

  @Test
  void theSessionsAreToldTheTime() {
    noClasses()
        .that()
        .resideInAPackage("org.overlook.core.session..")
        .should()
        .callMethod(System.class, "nanoTime")
        .check(PRODUCT);
  }

  @Test
  void onlyTheCommandsReadTheEnvironment() {
    noClasses()
        .that()
        .resideOutsideOfPackage("org.overlook.launcher..")
        .should()
        .callMethod(System.class, "getenv")
        .orShould()
        .callMethod(System.class, "getenv", String.class)
        .check(PRODUCT);
  }

  @Test
  void noTwoClassesShareASimpleName() {
    assertThat(PRODUCT.stream().filter(JavaClass::isTopLevelClass).map(JavaClass::getSimpleName))
        .filteredOn(name -> !name.equals("package-info"))
        .hasSizeGreaterThan(900)
        .doesNotHaveDuplicates();
  }

  @Test
  void everyPackageIsInternalAndMarkedForNulls() {
    assertThat(PRODUCT.stream().map(JavaClass::getPackage).distinct())
        .isNotEmpty()
        .allSatisfy(
            each -> {
              assertThat(each.isAnnotatedWith(NullMarked.class)).as(each.getName()).isTrue();
              assertThat(each.getAnnotationOfType(API.class).status())
                  .isEqualTo(API.Status.INTERNAL);
            });
  }
}
