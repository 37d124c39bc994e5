@echo off
setlocal
rem Explorer unpacks only the file that is double-clicked inside a zip.
if not exist "%~dp0install.ps1" (
  echo Unpack the zip first: right-click it, choose Extract All, and start this file in the new folder.
  pause
  exit /b 1
)
rem A module path inherited from PowerShell 7 would hide Windows PowerShell's own commands.
set "PSModulePath="
"%SystemRoot%\System32\WindowsPowerShell\v1.0\powershell.exe" -NoProfile -ExecutionPolicy Bypass -File "%~dp0install.ps1" %*
set "result=%errorlevel%"
pause
exit /b %result%
