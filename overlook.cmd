@echo off
rem Starts Overlook, building it first if the build is missing or older than the source.
setlocal
set "OVERLOOK_ROOT=%~dp0"
set "built=%OVERLOOK_ROOT%app\launcher\target"
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"

"%java%" -version >nul 2>&1
if errorlevel 1 (
  echo Overlook needs a JDK, version 17 or later. Install one, or set JAVA_HOME. 1>&2
  exit /b 1
)

if not exist "%built%\overlook.jar" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:OVERLOOK_ROOT; $built = (Get-Item app\launcher\target\overlook.jar).LastWriteTime; $sources = @(Get-Item pom.xml, *\pom.xml, app\*\pom.xml) + @(Get-Item *\src\main, app\*\src\main | Get-ChildItem -Recurse); if ($sources | Where-Object LastWriteTime -gt $built) { exit 1 }" <nul
if not errorlevel 1 goto run

:build
echo Building Overlook. The first time, this downloads its libraries. 1>&2
pushd "%OVERLOOK_ROOT%"
rmdir /s /q "%built%\lib" "%built%\javafx" 2>nul
call mvnw.cmd --batch-mode --quiet --projects app/launcher --also-make -Dmaven.test.skip package 1>&2
set "status=%errorlevel%"
popd
if not "%status%"=="0" exit /b 1

:run
"%java%" "@%OVERLOOK_ROOT%app\launcher\jvm.options" "-XX:SharedArchiveFile=%built%\overlook.jsa" %OVERLOOK_JAVA_OPTS% --module-path "%built%\javafx" --class-path "%built%\overlook.jar;%built%\lib\*" org.overlook.launcher.Main %*
exit /b %errorlevel%
