// Loads a published add-in as Revit 2025 does: into the default context, which already holds another WebView2.
// Usage: dotnet run load-addin.cs -- REVIT_FOLDER ADDIN_FOLDER. It prints each assembly of the add-in's folder, with its context,
// and the browser's options, which are made by reflection and so are not checked by the compiler.
#:property PublishAot=false

using System.Reflection;
using System.Runtime.Loader;

var (revit, addin) = (args[0], args[1]);
foreach (var name in (string[])["RevitAPI.dll", "RevitAPIUI.dll"])
    AssemblyLoadContext.Default.LoadFromAssemblyPath(Path.Combine(revit, name));
using (var core = File.OpenRead(Path.Combine(addin, "Microsoft.Web.WebView2.Core.dll"))) AssemblyLoadContext.Default.LoadFromStream(core);

// Revit creates the application, and may create each button's class from another copy. Shutting down needs nothing of Revit.
var entry = Path.Combine(addin, "Lintel.Addin.dll");
foreach (var copy in (Assembly[])[Assembly.LoadFrom(entry), new AssemblyLoadContext("Buttons").LoadFromAssemblyPath(entry)])
{
    var application = copy.CreateInstance("Lintel.Addin.LintelApplication")!;
    Console.WriteLine(application.GetType().GetMethod("OnShutdown")!.Invoke(application, [null]));
}

var own = AssemblyLoadContext.All.Single(context => context.Name == "Lintel, private");
foreach (var name in (string[])["Lintel.Host", "Microsoft.Web.WebView2.Core", "Newtonsoft.Json", "RevitAPI"])
    own.LoadFromAssemblyName(new(name));
var runtime = own.LoadFromAssemblyName(new("Lintel.Addin")).GetType("Lintel.Addin.Pane.BrowserRuntime")!;
var options = runtime.GetMethod("Options")!.Invoke(null, [])!;
foreach (var name in (string[])["AdditionalBrowserArguments", "IsCustomCrashReportingEnabled", "TargetCompatibleBrowserVersion"])
    Console.WriteLine($"Option {name}: {options.GetType().GetProperty(name)!.GetValue(options)}");
foreach (var context in AssemblyLoadContext.All)
{
    foreach (var assembly in context.Assemblies.Where(each => Path.GetDirectoryName(each.Location) == addin))
        Console.WriteLine($"{context.Name}: {assembly.GetName().Name}");
}
