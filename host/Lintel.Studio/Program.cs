using System.Runtime.InteropServices;
using Lintel.Compiling;
using Lintel.Host;
using Lintel.Host.Api;
using Lintel.Host.Policy;
using Lintel.Host.Tools;
using Lintel.StandIn;
using Lintel.Studio;

if (Flags.Parse(args) is not { } flags)
{
    Console.Error.WriteLine(
        "Usage: dotnet Lintel.Studio.dll --data DIR --tools DIR --compiler DLL [--cache DIR] [--packs DIR] [--revit DIR]"
        + " [--skills DIR] [--project DIR] [--policy FILE] [--groups A,B] [--lazy]");
    return 2;
}

if (flags.Revit is { } revit && !File.Exists(Path.Combine(revit, ApiSource.MainAssembly)))
{
    Console.Error.WriteLine($"There is no {ApiSource.MainAssembly} in {revit}. Give the folder that Revit is installed in.");
    return 2;
}

using var lines = new JsonLines(Console.OpenStandardInput(), Console.OpenStandardOutput());
// The standard streams are the protocol's, so a script must not reach them.
Console.SetOut(Console.Error);
Console.SetIn(TextReader.Null);

var application = StandInRevit.NewApplication();
var window = new StudioWindow(application);
var log = new StudioLog();
var confirmer = new StudioConfirmer(TimeSpan.FromMinutes(2));
Func<string, bool> isMember = flags.Groups is { } groups ? groups.ToHashSet(StringComparer.OrdinalIgnoreCase).Contains : WindowsGroups.Has;
var options = new HostOptions("studio", flags.Data, flags.Tools, log.Write)
{
    ScratchProjects = new StudioScratchProjects(application, flags.Tools),
    LogTail = log.Tail,
    TriedPolicy = flags.Policy is { } policy ? new(policy, isMember, MustExist: true) : null,
    Confirmer = confirmer,
    PictureOf = (view, _) => new(null, ViewPictures.Of(view)),
    SkillsFolder = flags.Skills,
    ModelFolders = _ => flags.Project is { } project ? [project] : [],
    ModelSource = _ => window.Source,
    Api = new(flags.Compiler, Path.Combine(flags.Cache, "api"), flags.Packs ?? Path.Combine(flags.Cache, "packs"))
    {
        RevitFolder = flags.Revit,
    },
};
var symbols = RevitYears.Symbols(RevitYears.Of(application));
using var compiler = new ScriptCompiler(flags.Compiler, flags.Cache, ScriptReferences.ForRunningProcess(), symbols);
using var thread = new StudioThread();
using var host = new LintelHost(options, application, thread, window, compiler);
new StudioMethods(host, window).AddTo(host.Server);
new StudioViews(host, window).AddTo(host.Server);
confirmer.AddTo(host.Server);
host.Server.Notified += lines.Write;
if (flags.IsLazy) host.Ribbon.Watch();
else host.Warm();
host.Mcp.Start();
// Ctrl+C reaches this process too, and would leave the pipe's files behind.
using var interrupted = PosixSignalRegistration.Create(PosixSignal.SIGINT, _ => host.Mcp.Dispose());
using var terminated = PosixSignalRegistration.Create(PosixSignal.SIGTERM, _ => host.Mcp.Dispose());
lines.Serve(host.Server.Answer);
return 0;
