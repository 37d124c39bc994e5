using Lintel.Compiler.Provenance;
using Microsoft.CodeAnalysis;

namespace Lintel.Compiler.Guard;

/// <summary>Applies the guard's rules to a script.</summary>
internal static class ScriptGuard
{
    private const string NeedsRevit = "Revit has this, but Studio's stand-in does not, so the script needs Revit.";

    /// <param name="inRevit">The script as Revit would compile it, where that differs and Revit's API is at hand.</param>
    public static IEnumerable<Finding> FindIn(
        SemanticModel model, IEnumerable<Diagnostic> diagnostics, Request request, Func<SemanticModel>? inRevit)
    {
        var errors = CompileErrors.Among(diagnostics, model);
        var isStandIn = model.Compilation.ReferencedAssemblyNames.Any(name => name.Name == References.StandIn)
            && model.Compilation.GetTypeByMetadataName("Autodesk.Revit.DB.Document")?.ContainingAssembly.Name == References.StandIn;
        if (isStandIn && errors.Length > 0 && inRevit is not null)
        {
            var there = inRevit();
            Finding[] real = [.. FindIn(there, there.Compilation.GetDiagnostics(), request, null)];
            return real.Length > 0 ? real : errors.Select(Lacking);
        }

        errors = [.. errors.Select(error => error with { MayBeInRevit = isStandIn && error.MayBeInRevit })];
        Finding[] unsafeUses = [.. Unstoppable.FindIn(model), .. new Unrehearsable(model, request).Find(), .. new Forbidden(model)
            .Find()];
        // What is forbidden often fails to compile too, and mending that would be wasted work.
        var causes = errors.Where(error => !unsafeUses.Any(use => use.Reason == Reasons.ForbiddenApi && use.Line == error.Line));
        // Values cannot be followed through code that does not compile, unless that may be the stand-in's fault alone.
        var isTraceable = errors.Length == 0 || (request.Check is { IsForRevit: true } && errors.Any(error => error.MayBeInRevit));
        var guesses = isTraceable && request.Check?.Given is { } given ? Tracer.FindIn(model, request.Parameters, given) : [];
        return [.. unsafeUses, .. causes, .. guesses];
    }

    private static Finding Lacking(Finding error) => error with
    {
        Id = "LN0009",
        Message = NeedsRevit,
        Fix = "Run it in Revit, or do the job with members that the stand-in has.",
        MayBeInRevit = true,
    };
}
