@echo off
rem Starts Overlook, building it first if the build is missing or older than the source.
setlocal
set "OVERLOOK_ROOT=%~dp0"
set "built=%OVERLOOK_ROOT%app\launcher\target"
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"

pushd "%OVERLOOK_ROOT%"
"%java%" -XX:TieredStopAtLevel=1 --class-path app\launcher\target\overlook.jar org.overlook.launcher.BuildCheck >nul 2>&1
set "status=%errorlevel%"
popd
if "%status%"=="0" goto run

"%java%" --version >nul 2>&1
if not errorlevel 1 goto build
echo Overlook needs a JDK, version 17 or later. Install one, or set JAVA_HOME. 1>&2
goto failed

:build
echo Building Overlook. The first time, this downloads its libraries. 1>&2
pushd "%OVERLOOK_ROOT%"
rmdir /s /q "%built%\lib" "%built%\javafx" 2>nul
del "%built%\overlook.jar" 2>nul
call mvnw.cmd --batch-mode --quiet --projects app/launcher --also-make -Dmaven.test.skip package 1>&2
set "status=%errorlevel%"
popd
if not "%status%"=="0" goto failed

:run
"%java%" "@%OVERLOOK_ROOT%app\launcher\jvm.options" "-XX:SharedArchiveFile=%built%\overlook.jsa" %OVERLOOK_JAVA_OPTS% --module-path "%built%\javafx" --class-path "%built%\overlook.jar;%built%\lib\*" org.overlook.launcher.Main %*
set "status=%errorlevel%"
if "%status%"=="0" exit /b 0
goto wait

:failed
set "status=1"

:wait
rem After a double-click, the console would close before its message could be read.
if "%~1"=="" timeout /t 60 2>nul
exit /b %status%
