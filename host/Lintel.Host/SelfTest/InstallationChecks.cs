using System.Diagnostics;
using System.Reflection;
using System.Runtime.Versioning;
using Autodesk.Revit.DB;

namespace Lintel.Host.SelfTest;

/// <summary>What differs between one Revit's installation and another's, and needs no sample building.</summary>
internal static class InstallationChecks
{
    private const string Group = "Revit";

    /// <summary>The libraries over which add-ins are known to clash.</summary>
    private static readonly string[] Contested = ["Newtonsoft.Json", "Microsoft.CodeAnalysis", "System.Collections.Immutable"];

    public static IEnumerable<ISelfCheck> All(IScratchProjects? projects) =>
    [
        new SelfCheck(Group, "which libraries are in its process", () => Finding.Noted(string.Join("\n", Libraries()))),
        new SelfCheck(Group, "whether a rollback gives back what it borrowed", () =>
            projects is null ? Finding.Skipped("It needs a scratch project.") : RevitOnly.BorrowingAfterRollback(projects)),
    ];

    private static IEnumerable<string> Libraries()
    {
        var api = typeof(Document).Assembly;
        var roslyn = Path.Combine(Path.GetDirectoryName(api.Location) ?? "", "Microsoft.CodeAnalysis.dll");
        return
        [
            $"{api.GetName().Name} is built for {api.GetCustomAttribute<TargetFrameworkAttribute>()?.FrameworkName ?? "no named runtime"}",
            $"Roslyn beside it: {(File.Exists(roslyn) ? FileVersionInfo.GetVersionInfo(roslyn).FileVersion : "none")}",
            $"Lintel's JSON is answered by {Named(typeof(Newtonsoft.Json.JsonConvert).Assembly)}",
            .. AppDomain.CurrentDomain.GetAssemblies().Where(each => !each.IsDynamic && Contested.Contains(each.GetName().Name))
                .Select(each => $"Loaded: {Named(each)}"),
        ];

        static string Named(Assembly assembly) =>
            $"{assembly.GetName().Name} {assembly.GetCustomAttribute<AssemblyFileVersionAttribute>()?.Version}";
    }
}
