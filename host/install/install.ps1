#Requires -Version 5.1

<#
.SYNOPSIS
Installs, upgrades or removes Lintel for the current user.

.DESCRIPTION
Run it from the unpacked bundle while Revit is closed. It needs no administrator and no network.

.PARAMETER Year
The Revit years to install for, such as 2024,2026. By default, every year that is found or already has Lintel.

.PARAMETER Uninstall
Removes Lintel from every Revit year. Your tools, ribbon, settings and history stay.

.PARAMETER Purge
With -Uninstall, deletes your tools, ribbon, settings and history too.
#>
[CmdletBinding(SupportsShouldProcess = $true, PositionalBinding = $false)]
param(
  [string[]] $Year = @(),
  [switch] $Uninstall,
  [switch] $Purge
)

# This file is ASCII, because Windows PowerShell reads a script with no byte order mark in the machine's code page.
# Files go through .NET, because cmdlets take brackets for wildcards and choose encodings by PowerShell's version.

Set-StrictMode -Version 2
$ErrorActionPreference = 'Stop'

if ($ExecutionContext.SessionState.LanguageMode -ne 'FullLanguage') {
  throw 'A policy on this computer restricts PowerShell. See "Installing by hand" in README.md.'
}

# The user's Data folder lies in this one too, so only -Purge may remove all of it.
$LintelFolder = [IO.Path]::Combine($env:LOCALAPPDATA, 'Lintel')
$AppFolder = [IO.Path]::Combine($LintelFolder, 'app')
$AddinsFolder = [IO.Path]::Combine($env:APPDATA, 'Autodesk', 'Revit', 'Addins')
$Gateway = 'mcp/dist/cli/gateway.js'
$Launcher = [IO.Path]::Combine($LintelFolder, 'lintel-mcp.mjs')
$Extract = 'Copy the zip again, right-click it, choose Extract All, and start the installer in the new folder.'

function Get-PathIn([string] $Folder, [string] $File) {
  [IO.Path]::GetFullPath([IO.Path]::Combine($Folder, $File))
}

function Get-ManifestPath([string] $RevitYear) {
  Get-PathIn $AddinsFolder "$RevitYear/Lintel.addin"
}

function Get-Subfolder([string] $Folder) {
  if ([IO.Directory]::Exists($Folder)) { [IO.Directory]::GetDirectories($Folder) | Sort-Object }
}

function Get-YearWithLintel {
  foreach ($folder in Get-Subfolder $AddinsFolder) {
    $name = [IO.Path]::GetFileName($folder)
    if ([IO.File]::Exists((Get-ManifestPath $name))) { $name }
  }
}

function Test-RevitInstalled([string] $RevitYear) {
  $folders = @($env:ProgramW6432, $env:ProgramFiles | Where-Object { $_ } | ForEach-Object { "$_/Autodesk/Revit $RevitYear" })
  # Only the registry knows of a Revit on another drive.
  foreach ($product in Get-ChildItem -LiteralPath "HKLM:\SOFTWARE\Autodesk\Revit\$RevitYear" -ErrorAction SilentlyContinue) {
    $folders += $product.GetValue('InstallationLocation')
  }
  @($folders | Where-Object { $_ -and [IO.File]::Exists("$_/Revit.exe") }).Count -gt 0
}

# 0 if there is none. A removed runtime leaves the version 0.0.0.0.
function Get-WebView2Version {
  $newest = 0
  foreach ($software in 'HKLM:\SOFTWARE\WOW6432Node', 'HKCU:\Software') {
    $key = "$software\Microsoft\EdgeUpdate\Clients\{F3017226-FE2A-4295-8BDF-00C3A9A7E4C5}"
    $client = Get-ItemProperty -LiteralPath $key -Name pv -ErrorAction SilentlyContinue
    if ($client -and $client.pv -match '^(\d{1,6})\.') { $newest = [Math]::Max($newest, [int] $Matches[1]) }
  }
  $newest
}

# The pane says the same, but whoever installs may be the only one who can bring a runtime. The numbers are PaneLife's.
function Write-RuntimeWarning([string[]] $Years) {
  $version = Get-WebView2Version
  $cure = 'See "With no network" in README.md.'
  if ($version -eq 0) { Write-Warning "The Microsoft Edge WebView2 Runtime was not found, and the pane needs it. $cure" }
  elseif ($version -lt 111) { Write-Warning "The WebView2 Runtime is version $version, and the pane needs 111 or later. $cure" }
  elseif ($version -lt 149 -and @($Years | Where-Object { [int] $_ -le 2025 }).Count -gt 0) {
    Write-Warning "The WebView2 Runtime is version $version. Before 149, it can crash Revit 2022 to 2025. $cure"
  }
}

function Assert-RevitClosed {
  # On a shared server, other people's Revits use their own copies of Lintel.
  $session = (Get-Process -Id $PID).SessionId
  if (Get-Process -Name Revit -ErrorAction SilentlyContinue | Where-Object { $_.SessionId -eq $session }) {
    $message = 'Revit is running. Close every Revit window, and try again.'
    if ($WhatIfPreference) { Write-Warning $message } else { throw $message }
  }
}

# Get-FileHash is lost when Windows PowerShell inherits the module path of PowerShell 7.
function Get-Sha256([string] $Path) {
  $stream = [IO.File]::OpenRead($Path)
  try { [BitConverter]::ToString([Security.Cryptography.SHA256]::Create().ComputeHash($stream)).Replace('-', '') }
  finally { $stream.Dispose() }
}

# Gives the files that SHA256SUMS lists, once each is known to be whole.
function Get-CheckedFile([string] $Folder, [string] $Cure) {
  $sums = Get-PathIn $Folder 'SHA256SUMS'
  if (-not [IO.File]::Exists($sums)) { throw "$sums is missing. $Cure" }
  foreach ($line in [IO.File]::ReadAllLines($sums)) {
    if ($line -notmatch '^([0-9a-f]{64})  ([^/\\:][^\\:]*)$' -or $Matches[2].Split('/') -contains '..') {
      throw "$sums is damaged. $Cure"
    }
    $hash, $file = $Matches[1], $Matches[2]
    $path = Get-PathIn $Folder $file
    if (-not [IO.File]::Exists($path)) { throw "$path is missing. $Cure" }
    if ((Get-Sha256 $path) -ne $hash) { throw "$path is damaged or altered. $Cure" }
    $file
  }
}

function Select-Year([string[]] $Bundled) {
  # powershell.exe -File hands over 2024,2026 as one text.
  $wanted = @($Year -split '[,\s]+' | Where-Object { $_ } | Sort-Object -Unique)
  $offer = "This bundle is for Revit $($Bundled -join ', ')."
  foreach ($one in $wanted) {
    if ($Bundled -notcontains $one) { throw "There is no add-in for Revit $one here. $offer" }
  }
  if ($wanted.Count -gt 0) { return $wanted }

  $withLintel = @(Get-YearWithLintel)
  $found = @(2015..2040 | Where-Object { $withLintel -contains $_ -or (Test-RevitInstalled $_) })
  foreach ($one in $found) {
    if ($Bundled -notcontains $one) { Write-Warning "Revit $one is left as it is. $offer" }
  }
  $chosen = @($Bundled | Where-Object { $found -contains $_ })
  if ($chosen.Count -eq 0) { throw "No Revit that Lintel can use was found. $offer If you have one, name it: -Year $($Bundled[-1])" }
  $chosen
}

# Always a new folder, so that nothing an earlier install uses is touched before this one is complete.
function Select-Target([string] $Version) {
  if ([IO.Path]::GetDirectoryName($PSScriptRoot) -eq $AppFolder) { return $PSScriptRoot }
  $target = Get-PathIn $AppFolder $Version
  for ($copy = 2; [IO.Directory]::Exists($target); $copy++) { $target = Get-PathIn $AppFolder "$Version-$copy" }
  $target
}

# Revit 2022 to 2024 refuse a DLL that is marked as downloaded.
function Clear-DownloadMark([string] $Path) {
  # A copy from a disc is read-only, and could then not be unblocked.
  [IO.File]::SetAttributes($Path, 'Normal')
  if ($env:OS -eq 'Windows_NT') { Unblock-File -LiteralPath $Path -Confirm:$false }
}

function Copy-Bundle([string[]] $Files, [string] $Target) {
  foreach ($file in $Files + 'SHA256SUMS') {
    $path = Get-PathIn $Target $file
    $null = [IO.Directory]::CreateDirectory([IO.Path]::GetDirectoryName($path))
    [IO.File]::Copy((Get-PathIn $PSScriptRoot $file), $path)
    Clear-DownloadMark $path
  }
  $null = Get-CheckedFile $Target 'Check the free disk space, and whether an antivirus program took the file.'
}

# .NET Framework has no Path.GetRelativePath. A folder on another drive or on a server gets the full path.
function Get-RelativePath([string] $From, [string] $To) {
  if ([IO.Path]::GetPathRoot($From) -ne [IO.Path]::GetPathRoot($To)) { return $To }
  $start = $From -split '[\\/]'
  $end = $To -split '[\\/]'
  $shared = 0
  while ($shared -lt $start.Count -and $start[$shared] -eq $end[$shared]) { $shared++ }
  ('..\' * ($start.Count - $shared)) + ($end[$shared..($end.Count - 1)] -join '\')
}

function Write-WholeFile([string] $Path, [byte[]] $Content) {
  $draft = "$Path.part"
  $null = [IO.Directory]::CreateDirectory([IO.Path]::GetDirectoryName($Path))
  try {
    [IO.File]::WriteAllBytes($draft, $Content)
    if ([IO.File]::Exists($Path)) { [IO.File]::Replace($draft, $Path, [NullString]::Value, $true) }
    else { [IO.File]::Move($draft, $Path) }
  }
  catch { throw "Cannot write ${Path}: $($_.Exception.GetBaseException().Message)" }
  finally { if ([IO.File]::Exists($draft)) { [IO.File]::Delete($draft) } }
}

function Write-Manifest([string] $RevitYear, [string] $Target) {
  $addin = Get-PathIn $Target "addin/$RevitYear"
  $path = Get-ManifestPath $RevitYear
  $manifest = [Xml.XmlDocument]::new()
  $manifest.PreserveWhitespace = $true
  $manifest.LoadXml([IO.File]::ReadAllText((Get-PathIn $addin 'Lintel.addin')))
  foreach ($assembly in $manifest.SelectNodes('/RevitAddIns/AddIn/Assembly')) {
    $assembly.InnerText = [string](Get-RelativePath ([IO.Path]::GetDirectoryName($path)) (Get-PathIn $addin $assembly.InnerText))
  }
  Write-WholeFile $path ([Text.Encoding]::UTF8.GetBytes($manifest.OuterXml))
}

# A link is removed and never followed, since it may lead to a team's shared tools.
function Remove-Tree([IO.FileSystemInfo] $Entry) {
  if (-not $Entry.Attributes.HasFlag([IO.FileAttributes]::ReparsePoint)) {
    if ($Entry.Attributes.HasFlag([IO.FileAttributes]::ReadOnly)) { $Entry.Attributes = 'Normal' }
    if ($Entry -is [IO.DirectoryInfo]) { foreach ($inner in $Entry.GetFileSystemInfos()) { Remove-Tree $inner } }
  }
  $Entry.Delete()
}

function Remove-IfUnused([string] $Folder) {
  try {
    $mention = "\app\$([IO.Path]::GetFileName($Folder))\"
    $users = @(Get-YearWithLintel | Where-Object { [IO.File]::ReadAllText((Get-ManifestPath $_)).Contains($mention) })
    if ($users.Count -eq 0 -and [IO.Directory]::Exists($Folder)) { Remove-Tree ([IO.DirectoryInfo]::new($Folder)) }
  }
  catch { Write-Warning "$Folder could not be removed: $($_.Exception.GetBaseException().Message)" }
}

# Either every year gets the new version, or each keeps what it had.
function Install-Version([string[]] $Files, [string[]] $Years, [string] $Target) {
  $replaced = @{}
  $isDone = $false
  try {
    if ($Target -ne $PSScriptRoot) { Copy-Bundle $Files $Target }
    else { foreach ($file in $Files) { Clear-DownloadMark (Get-PathIn $Target $file) } }
    foreach ($one in $Years) {
      $path = Get-ManifestPath $one
      $before = $null
      if ([IO.File]::Exists($path)) { $before = [IO.File]::ReadAllBytes($path) }
      Write-Manifest $one $Target
      $replaced[$path] = $before
    }
    # An MCP client's set-up names this file, and so outlives the version's folder.
    if ($Files -contains $Gateway) {
      Write-WholeFile $Launcher ([Text.Encoding]::UTF8.GetBytes("import './app/$([IO.Path]::GetFileName($Target))/$Gateway';`n"))
    }
    $isDone = $true
  }
  finally {
    # Unlike catch, this runs after Ctrl+C too.
    if (-not $isDone) {
      foreach ($path in $replaced.Keys) {
        if ($null -eq $replaced[$path]) { [IO.File]::Delete($path) } else { Write-WholeFile $path $replaced[$path] }
      }
      if ($Target -ne $PSScriptRoot) { Remove-IfUnused $Target }
    }
  }
  foreach ($folder in Get-Subfolder $AppFolder) { Remove-IfUnused $folder }
}

function Install-Lintel($Cmdlet) {
  Write-Host 'Checking the files...'
  $files = @(Get-CheckedFile $PSScriptRoot $Extract)
  $bundled = @($files | ForEach-Object { if ($_ -match '^addin/(\d{4})/Lintel\.addin$') { $Matches[1] } })
  if ($files -notcontains 'bundle.json' -or $bundled.Count -eq 0) { throw "SHA256SUMS is incomplete. $Extract" }
  $version = (ConvertFrom-Json ([IO.File]::ReadAllText((Get-PathIn $PSScriptRoot 'bundle.json')))).version
  $years = @(Select-Year $bundled)
  $target = Select-Target $version

  if ($Cmdlet.ShouldProcess($target, "Install Lintel $version for Revit $($years -join ', ')")) {
    Install-Version $files $years $target
    Write-Host "Lintel $version is installed for Revit $($years -join ', '), in $target"
    Write-Host 'Start Revit. When it asks about an unsigned add-in named Lintel, choose Always Load.'
  }
  elseif ($WhatIfPreference) {
    foreach ($one in $years) { $null = $Cmdlet.ShouldProcess((Get-ManifestPath $one), 'Write the manifest') }
  }
  Write-RuntimeWarning $years
}

function Uninstall-Lintel($Cmdlet) {
  # The manifests go first, so that Revit never looks for a half-removed add-in.
  $entries = @(Get-YearWithLintel | ForEach-Object { [IO.FileInfo]::new((Get-ManifestPath $_)) })
  if ([IO.File]::Exists($Launcher)) { $entries += [IO.FileInfo]::new($Launcher) }
  $folders = @($AppFolder, (Get-PathIn $LintelFolder 'WebView2'))
  if ($Purge) { $folders += $LintelFolder }
  $entries += @($folders | Where-Object { [IO.Directory]::Exists($_) } | ForEach-Object { [IO.DirectoryInfo]::new($_) })
  if ($entries.Count -eq 0) { Write-Host 'Lintel is not installed.' }

  # Windows will not delete the folder that a process stands in.
  [Environment]::CurrentDirectory = $env:LOCALAPPDATA
  foreach ($entry in $entries) {
    if ($Cmdlet.ShouldProcess($entry.FullName, 'Remove')) {
      Remove-Tree $entry
      Write-Host "Removed $($entry.FullName)"
    }
  }
  $data = Get-PathIn $LintelFolder 'Data'
  if (-not $Purge -and [IO.Directory]::Exists($data)) { Write-Host "Your tools, ribbon, settings and history stay in $data" }
}

# A second installer would clear away the folder that the first is still filling.
function Lock-Installer {
  $path = Get-PathIn $env:LOCALAPPDATA 'Lintel.installing'
  try { [IO.File]::Create($path, 1, [IO.FileOptions]::DeleteOnClose) }
  catch { throw "Is another Lintel installer running? $($_.Exception.GetBaseException().Message)" }
}

$lock = $null
try {
  if ($Purge -and -not $Uninstall) { throw '-Purge deletes your data, and goes only with -Uninstall.' }
  if ($Year -and $Uninstall) { throw '-Uninstall removes Lintel from every Revit year, and takes no -Year.' }
  Assert-RevitClosed
  if (-not $WhatIfPreference) { $lock = Lock-Installer }
  if ($Uninstall) { Uninstall-Lintel $PSCmdlet } else { Install-Lintel $PSCmdlet }
}
catch {
  $Host.UI.WriteErrorLine($_.Exception.GetBaseException().Message)
  if (-not $Uninstall) { $Host.UI.WriteErrorLine('Nothing was installed. An earlier Lintel works as before.') }
  exit 1
}
finally {
  if ($lock) { $lock.Dispose() }
}
exit 0
