using System.Text.RegularExpressions;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace Lintel.Compiler.Examples;

/// <summary>Tells logging and UI plumbing by its names, since WinForms, WPF and loggers are not among the references.</summary>
internal sealed partial class Noise(SemanticModel model)
{
    /// <summary>The outermost statements that only log, show a message or wire up a control.</summary>
    public HashSet<SyntaxNode> In(SyntaxNode body) => [.. body.DescendantNodes(node => node == body || !Is(node)).Where(Is)];

    /// <summary>A handler of an event that is not Revit's.</summary>
    public bool IsUiHandler(BaseMethodDeclarationSyntax method) =>
        method.ParameterList.Parameters is [{ Type: { } sender }, { Type: { } arguments }]
        && sender.ToString().TrimEnd('?') is "object" or "Object" or "System.Object"
        && arguments.ToString().Contains("EventArgs", StringComparison.Ordinal)
        && !Uses.In(arguments.DescendantNodesAndSelf(), model).Any();

    private bool Is(SyntaxNode node) => node switch
    {
        ExpressionStatementSyntax { Expression: var expression } => (IsReport(expression) || IsWiring(expression)) && !Works(expression),
        IfStatementSyntax choice =>
            IsWholly(choice.Statement) && (choice.Else is null || IsWholly(choice.Else.Statement)) && !Works(choice.Condition),
        _ => false,
    };

    private bool IsWholly(StatementSyntax statement) =>
        statement is BlockSyntax block ? block.Statements.Count > 0 && block.Statements.All(IsWholly) : Is(statement);

    private static bool IsReport(ExpressionSyntax expression) => expression switch
    {
        InvocationExpressionSyntax call => Reporter().IsMatch(call.Expression.ToString()),
        ConditionalAccessExpressionSyntax { WhenNotNull: InvocationExpressionSyntax call } access =>
            Reporter().IsMatch($"{access.Expression}{call.Expression}"),
        _ => false,
    };

    private bool IsWiring(ExpressionSyntax expression) =>
        expression is AssignmentExpressionSyntax { Left: MemberAccessExpressionSyntax raised } assignment
        && assignment.Kind() is SyntaxKind.AddAssignmentExpression or SyntaxKind.SubtractAssignmentExpression
        && (ControlEvent().IsMatch(raised.Name.Identifier.Text)
            || (assignment.Right is ObjectCreationExpressionSyntax created
                && created.Type.ToString().EndsWith("EventHandler", StringComparison.Ordinal)))
        && !Uses.In([raised.Name], model).Any();

    /// <summary>In <c>Log(document.Delete(id))</c> the argument is the point.</summary>
    private bool Works(ExpressionSyntax expression) => Uses.In(expression.DescendantNodesAndSelf(), model)
        .Any(symbol => Uses.IsWork(symbol) && symbol is not { IsStatic: true, ContainingType.Name: "TaskDialog" });

    [GeneratedRegex("""
        (^|\.)(
            (MessageBox|TaskDialog)\.Show
          | (Console|Debug|Trace)(\.\w+)+
          | ((m_|s_|_)?log(ger)?|\w*Log(ger)?)(\.\w+)+
          | (Write)?Log([A-Z]\w*)?
          | InitializeComponent
        )$
        """, RegexOptions.IgnorePatternWhitespace | RegexOptions.ExplicitCapture)]
    private static partial Regex Reporter();

    [GeneratedRegex(@"(Click|Changed|Checked|Unchecked|Closing|Closed|Focus)$"
        + "|^(Load|Loaded|Shown|Paint|Tick|(Preview)?(Key|Mouse)(Up|Down|Press|Move))$")]
    private static partial Regex ControlEvent();
}
