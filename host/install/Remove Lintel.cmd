@echo off
setlocal
set "script=%~dp0install.ps1"
if not exist "%script%" (
  echo Unpack the zip first: right-click it, choose Extract All, and start this file in the new folder.
  pause
  exit /b 1
)
rem A module path inherited from PowerShell 7 would hide Windows PowerShell's own commands.
set "PSModulePath="
rem This file and its folder may be about to go, so leave the folder, and read no line after the next two.
cd /d "%SystemRoot%"
"%SystemRoot%\System32\WindowsPowerShell\v1.0\powershell.exe" -NoProfile -ExecutionPolicy Bypass -File "%script%" -Uninstall %* & pause & exit
